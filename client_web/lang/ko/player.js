// The words of who a tab plays as, in Korean.

/** @type {Words} */
export default {};
