// The words of following the best match, in Russian.

/** @type {Words} */
export default {};
