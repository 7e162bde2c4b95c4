package dev.orrery.sample.beacon;

import com.google.inject.Inject;
import dev.orrery.draw.Anchor;
import dev.orrery.draw.Color;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.Pen;
import dev.orrery.managers.Updatable;
import dev.orrery.world.Component;
import dev.orrery.world.OnMessage;
import dev.orrery.world.Transform;
import dev.orrery.world.field.Hidden;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;

/** Shows a text at its object, and types out each new one that is announced to it. */
public final class Label extends Component implements Updatable {
  private static final float LETTERS_PER_SECOND = 40;

  public String text = "LABEL";
  public Color color = Color.WHITE;

  @InRange(min = 0)
  @MeasuredIn("m")
  public float size = 0.6f;

  public int layer;
  @Hidden private float untyped;

  private final transient Pen pen;
  private final transient StringBuilder shown = new StringBuilder();

  @Inject
  Label(DrawList draw) {
    pen = draw.pen().align(Anchor.CENTER).glow(4);
  }

  @OnMessage
  void on(Announcement announcement) {
    text = announcement.text();
    untyped = text.length();
  }

  @Override
  public void update(float dt) {
    untyped = Math.max(0, untyped - LETTERS_PER_SECOND * dt);
    shown.setLength(0);
    for (int i = 0; i < text.length(); i++) {
      shown.append(i < text.length() - untyped ? text.charAt(i) : ' ');
    }
    // This is the simplest way to draw. What an update draws is shown until the next step ends.
    Transform at = ownerTransform();
    pen.owner(owner()).layer(layer).color(color).text(shown, at.globalX(), at.globalY(), size);
  }
}
