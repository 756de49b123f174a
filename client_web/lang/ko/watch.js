// The words of the list of matches to watch, in Korean.

/** @type {Words} */
export default {};
