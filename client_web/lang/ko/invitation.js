// The words of an invitation, in Korean.

/** @type {Words} */
export default {};
