// The words of a race and its boards, in Russian.

/** @type {Words} */
export default {};
