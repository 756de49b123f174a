// What the parts that show goals share.

type Goals = NonNullable<Settings["goals"]>;

/** At `time`, these cells bring a goal down to `left`. */
interface Count {
	time: number;
	left: number;
	cells: number[];
}
