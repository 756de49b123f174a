// The words of the list of matches to watch, in Russian.

/** @type {Words} */
export default {};
