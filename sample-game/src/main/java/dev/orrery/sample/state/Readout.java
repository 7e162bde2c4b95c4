package dev.orrery.sample.state;

import dev.orrery.draw.Anchor;
import dev.orrery.managers.registration.DataComponent;

/** One item of the HUD: what it shows, and where, in screen units from a point of the window. */
@DataComponent
public record Readout(Kind kind, Anchor anchor, float x, float y, float size) {
  /** What a readout shows. */
  public enum Kind {
    SCORE,
    BEST,
    COMBO,
    WAVE,
    LIVES,
    AUTOPILOT,
    BANNER,
    PROMPT
  }
}
