package dev.orrery.sample.combat;

import dev.orrery.draw.Color;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.sample.art.Shape;
import dev.orrery.sample.beacon.Label;
import dev.orrery.world.Component;

/**
 * A prize for the ship that touches it. Its kind decides the colour of its shape and the text of
 * its label.
 */
@ManagedComponent
public final class Pickup extends Component {
  /** What a pickup does. */
  public enum Kind {
    /** Two more barrels, so that one still points straight ahead. */
    WIDE(0xffd166),
    /** Faster reloading. */
    RAPID(0xff8fd0),
    SHIELD(0x6cf0b0),
    /** A ring of shots, at once. */
    NOVA(0xffffff);

    private final int rgb;

    Kind(int rgb) {
      this.rgb = rgb;
    }
  }

  public Kind kind = Kind.WIDE;

  @Override
  protected void onActivated() {
    if (world().isRestoring()) {
      return; // A restore sets the fields of the shape and the label itself.
    }
    Color color = Color.rgb(kind.rgb);
    owner().require(Shape.class).color = color;
    Label label = owner().require(Label.class);
    label.color = color;
    label.text = kind.name().substring(0, 1);
  }
}
