// The words of signing in, in Simplified Chinese.

/** @type {Words} */
export default {
	"login.title": "登录",
	"login.where": "请从你拥有账号的网站打开游戏。",
	"login.without": "不登录直接玩",
};
