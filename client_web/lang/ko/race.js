// The words of a race and its boards, in Korean.

/** @type {Words} */
export default {};
