import {
  Bar,
  CartesianGrid,
  ComposedChart,
  Line,
  LineChart,
  Pie,
  PieChart,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts';
import type { TrendDay } from '../../../contract/dashboard.ts';
import { paint, SERIES } from './palette.ts';

const AXIS = { axisLine: false, tickLine: false, tick: { fill: 'var(--color-muted)', fontSize: 12 } };
const TOOLTIP = {
  contentStyle: {
    background: 'var(--color-surface)',
    border: '1px solid var(--color-line)',
    borderRadius: 12,
    fontSize: 13,
  },
  itemStyle: { color: 'var(--color-ink)', padding: 0 },
  labelStyle: { fontWeight: 700 },
  separator: ': ',
};
const compact = new Intl.NumberFormat('en', { notation: 'compact' });

export function TrendChart({ days }: { days: TrendDay[] }) {
  return (
    <LineChart
      responsive
      width="100%"
      height="100%"
      data={days}
      margin={{ top: 8, right: 14 }}
      aria-label="Likes, shares and comments by day. The arrow keys move between days."
    >
      <CartesianGrid vertical={false} stroke="var(--color-line)" />
      <XAxis dataKey="day" interval={0} tickMargin={8} {...AXIS} />
      <YAxis
        width={38}
        allowDecimals={false}
        tickFormatter={(value: number) => compact.format(value)}
        {...AXIS}
      />
      <Tooltip {...TOOLTIP} cursor={{ stroke: 'var(--color-edge)' }} />
      {SERIES.map(({ key, label, colour, dashes }) => (
        <Line
          key={key}
          type="monotone"
          dataKey={key}
          name={label}
          stroke={colour}
          strokeWidth={2.5}
          strokeLinecap="round"
          strokeDasharray={dashes}
          dot={{ r: 3, fill: colour, strokeWidth: 0 }}
          isAnimationActive={false}
        />
      ))}
    </LineChart>
  );
}

interface RangeChartProps {
  points: { label: string; now: number | null; before: number | null }[];
  name: string;
  /** A level, such as followers, is a line on its own scale. Amounts are bars from zero. */
  isLevel: boolean;
}

export function RangeChart({ points, name, isLevel }: RangeChartProps) {
  const periods = [
    { dataKey: 'before', name: 'The period before', colour: 'var(--color-edge)', opacity: 0.5 },
    { dataKey: 'now', name: 'This period', colour: paint(0).colour, opacity: 1 },
  ];
  return (
    <ComposedChart
      responsive
      width="100%"
      height="100%"
      data={points}
      barGap={0}
      margin={{ top: 8, right: 8, left: 4 }}
      aria-label={`${name} over time. The arrow keys move between dates.`}
    >
      <CartesianGrid vertical={false} stroke="var(--color-line)" />
      <XAxis dataKey="label" minTickGap={28} tickMargin={8} {...AXIS} />
      <YAxis
        width="auto"
        allowDecimals={false}
        domain={[isLevel ? 'auto' : 0, 'auto']}
        tickFormatter={(value: number) => (isLevel ? value.toLocaleString('en') : compact.format(value))}
        {...AXIS}
      />
      <Tooltip {...TOOLTIP} cursor={{ stroke: 'var(--color-edge)' }} />
      {periods.map(({ colour, ...period }) =>
        isLevel ? (
          <Line
            key={period.dataKey}
            {...period}
            stroke={colour}
            strokeWidth={2.5}
            dot={{ r: 2, fill: colour, strokeWidth: 0 }}
            connectNulls
            isAnimationActive={false}
          />
        ) : (
          <Bar
            key={period.dataKey}
            {...period}
            fill={colour}
            maxBarSize={28}
            radius={[3, 3, 0, 0]}
            isAnimationActive={false}
          />
        ),
      )}
    </ComposedChart>
  );
}

/** Only a picture: the list beside it holds the same figures. */
export function TypesChart({ types }: { types: { name: string; value: number }[] }) {
  const slices = types.map((type, index) => ({ ...type, fill: paint(index).colour }));
  return (
    <PieChart width={176} height={176} accessibilityLayer={false}>
      <Pie
        data={slices}
        dataKey="value"
        innerRadius={58}
        outerRadius={84}
        startAngle={90}
        endAngle={-270}
        stroke="var(--color-surface)"
        strokeWidth={slices.length > 1 ? 3 : 0}
        cornerRadius={5}
        rootTabIndex={-1}
        isAnimationActive={false}
      />
    </PieChart>
  );
}
