// The words of a race and its boards, in Traditional Chinese.

/** @type {Words} */
export default {};
