// Stands in for a lesson's listing in unit tests. The end-to-end tests check the real ones.
export default { file: '', lines: [] };
