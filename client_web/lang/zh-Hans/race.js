// The words of a race and its boards, in Simplified Chinese.

/** @type {Words} */
export default {};
