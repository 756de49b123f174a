// The words of who a tab plays as, in English.

export default {};
