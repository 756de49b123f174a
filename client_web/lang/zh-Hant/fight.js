// The words of a fight, in Traditional Chinese.

/** @type {Words} */
export default {
	"fight.start": "開戰！",
	"fight.sign": "KO",
	"fight.knockout": "擊倒！",
	"fight.danger": "危險",
	"fight.endangered": "你有危險！",
	"fight.reeling": "{name}有危險！",
	"fight.parried": "擋下 {count}！",
	"fight.pieces": "{pieces} 步後",
	"meter.stones": "石頭：{filled}，上限 {limit}。等待中：{count}。下一步後落下：{next}。",
	"meter.rows": "高度：{filled}，上限 {limit}。等待的行：{count}。本方塊後升起：{next}。",
	"sent.stones": "扔出 {count} 塊石頭。",
	"sent.rows": "送出 {count} 行。",
	"incoming.stones": "{count} 塊石頭來襲。",
	"incoming.rows": "{count} 行來襲。",
	"landed.stones": "石頭落下。現有 {filled} 塊，上限 {limit}。",
	"landed.rows": "底部升起。高度 {filled}，上限 {limit}。",
	"loads.stones": "石頭 {first} : {second}",
	"loads.rows": "灰色行 {first} : {second}",
	"throw.rows": "一次消除兩行或更多即可攻擊。",
	"parry.stones": "紅框裡的石頭會在你走完後落下。消除四個以上可抵擋。",
	"parry.rows": "灰色行來了！一次消除兩行以上可抵擋。",
	"break.stones": "在石頭旁消除可擊碎它。20 塊石頭就會被擊倒。",
	"break.rows": "填上灰色行的缺口即可消除它。",
};
