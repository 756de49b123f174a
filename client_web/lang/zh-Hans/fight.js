// The words of a fight, in Simplified Chinese.

/** @type {Words} */
export default {
	"fight.start": "开战！",
	"fight.sign": "KO",
	"fight.knockout": "击倒！",
	"fight.danger": "危险",
	"fight.endangered": "你有危险！",
	"fight.reeling": "{name}有危险！",
	"fight.parried": "挡下 {count}！",
	"fight.pieces": "{pieces} 步后",
	"meter.stones": "石头：{filled}，上限 {limit}。等待中：{count}。下一步后落下：{next}。",
	"meter.rows": "高度：{filled}，上限 {limit}。等待的行：{count}。本方块后升起：{next}。",
	"sent.stones": "扔出 {count} 块石头。",
	"sent.rows": "送出 {count} 行。",
	"incoming.stones": "{count} 块石头来袭。",
	"incoming.rows": "{count} 行来袭。",
	"landed.stones": "石头落下。现有 {filled} 块，上限 {limit}。",
	"landed.rows": "底部升起。高度 {filled}，上限 {limit}。",
	"loads.stones": "石头 {first} : {second}",
	"loads.rows": "灰色行 {first} : {second}",
	"throw.rows": "一次消除两行或更多即可攻击。",
	"parry.stones": "红框里的石头会在你走完后落下。消除四个以上可抵挡。",
	"parry.rows": "灰色行来了！一次消除两行以上可抵挡。",
	"break.stones": "在石头旁消除可击碎它。20 块石头就会被击倒。",
	"break.rows": "填上灰色行的缺口即可消除它。",
};
