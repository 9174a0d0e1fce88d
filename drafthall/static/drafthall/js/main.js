import "./buttons.js";
import "./clocks.js";
import "./forms.js";
import "./live.js";
import "./reader.js";
import "./results.js";
import "./scorepads.js";
import "./steppers.js";
