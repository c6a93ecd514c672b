// How liquid lies in a tilted tube, taking the tube for a rectangle. Angles are from upright.

/** How far the surface is above the tube's lowest corner, when `share` of the tube is full. */
export function surfaceLevel(width: number, height: number, angle: number, share: number): number {
  const [across, along] = [width * Math.abs(Math.sin(angle)), height * Math.abs(Math.cos(angle))];
  const [short, long] = [Math.min(across, along), Math.max(across, along)];
  // The liquid is a triangle, then a trapezium, then all but a triangle.
  const corner = short / long / 2;
  if (share < corner) return Math.sqrt(2 * share * short * long);
  if (share > 1 - corner) return short + long - Math.sqrt(2 * (1 - share) * short * long);
  return share * long + short / 2;
}

/** The tilt that brings the surface to the lip. */
export function spillAngle(width: number, height: number, share: number): number {
  return share >= 0.5
    ? Math.atan2(2 * height * (1 - share), width)
    : Math.atan2(height, 2 * share * width);
}
