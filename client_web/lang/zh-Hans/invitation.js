// The words of an invitation, in Simplified Chinese.

/** @type {Words} */
export default {};
