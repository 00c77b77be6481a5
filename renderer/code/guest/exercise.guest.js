// Runs inside the sandbox: asks an exercise's function a list of questions.
({ name }) => {
  // It would be the whole answer to one of them.
  delete globalThis.inside;
  return (entries, questions) => {
    if (!entries[name]) throw new Error(`The lesson needs a function called ${name}.`);
    return questions.map((question) => {
      const answer = entries[name](...question);
      // JSON would turn all three into null, and a learner needs to know which it was.
      const isLost = answer === undefined || (typeof answer === 'number' && !isFinite(answer));
      return isLost ? String(answer) : answer;
    });
  };
};
