// The words of an invitation, in English.

export default {};
