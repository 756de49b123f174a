// The words of who a tab plays as, in Traditional Chinese.

/** @type {Words} */
export default {};
