// The words of following the best match, in Simplified Chinese.

/** @type {Words} */
export default {};
