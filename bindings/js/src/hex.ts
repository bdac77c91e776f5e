// What `tacta.hex` has.
export {
  convert,
  distance,
  fromName,
  fromPixel,
  line,
  neighbours,
  ring,
  toName,
  toPixel,
} from "./geometry.js";
export { Field, Grid } from "./grid.js";
