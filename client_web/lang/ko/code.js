// The words of entering a code or a link, in Korean. Translated by a model.

/** @type {Words} */
const words = {
	"code.title": "코드 입력",
	"code.label": "방 또는 파티 코드",
	"code.join": "참가",
	"code.advice": "여섯 글자를 입력하거나 링크를 붙여 넣으세요.",
	"code.none": "코드나 링크가 아닙니다. 코드는 영문과 숫자 여섯 글자이며 0, 1, I, L, O는 없습니다.",
	"code.long": "{most}자를 넘습니다. 링크만 붙여 넣으세요.",
	"code.elsewhere": "다른 서버의 링크입니다: {host}",
	"code.open": "그 서버에서 열기",
};

export default words;
