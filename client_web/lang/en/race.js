// The words of a race and its boards, in English.

export default {};
