// The words of following the best match, in Korean.

/** @type {Words} */
export default {};
