// Written by tests/bench/boat-race-times.ts. A reference time is the expert bot's median, over
// every boat and captain.
export const TIMES = {
  harbor: {
    referenceTicks: { easy: 4901, normal: 4145, hard: 4011 },
    authorTicks: { easy: 4478, normal: 4049, hard: 3830 },
  },
  porcupines: {
    referenceTicks: { easy: 5931, normal: 5240, hard: 4917 },
    authorTicks: { easy: 5528, normal: 4829, hard: 4514 },
  },
  ironbound: {
    referenceTicks: { easy: 4497, normal: 3971, hard: 3783 },
    authorTicks: { easy: 4206, normal: 3830, hard: 3596 },
  },
  'egg-rock': {
    referenceTicks: { easy: 5278, normal: 4651, hard: 4482 },
    authorTicks: { easy: 4797, normal: 4409, hard: 4204 },
  },
  turtle: {
    referenceTicks: { easy: 5005, normal: 4311, hard: 4039 },
    authorTicks: { easy: 4529, normal: 4047, hard: 3859 },
  },
  jordan: {
    referenceTicks: { easy: 4265, normal: 4116, hard: 3932 },
    authorTicks: { easy: 3972, normal: 3950, hard: 3792 },
  },
  gale: {
    referenceTicks: { easy: 4438, normal: 4055, hard: 3852 },
    authorTicks: { easy: 4090, normal: 3908, hard: 3679 },
  },
  lanterns: {
    referenceTicks: { easy: 4229, normal: 4078, hard: 4166 },
    authorTicks: { easy: 3901, normal: 3803, hard: 3716 },
  },
};
