// The words of an invitation, in Traditional Chinese.

/** @type {Words} */
export default {};
