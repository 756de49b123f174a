// The words of following the best match, in Traditional Chinese.

/** @type {Words} */
export default {};
