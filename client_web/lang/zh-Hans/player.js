// The words of who a tab plays as, in Simplified Chinese.

/** @type {Words} */
export default {};
