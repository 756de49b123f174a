// The words of an invitation, in Russian.

/** @type {Words} */
export default {};
