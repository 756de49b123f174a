// The words of who a tab plays as, in Russian.

/** @type {Words} */
export default {};
