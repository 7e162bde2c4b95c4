package dev.orrery.sample.art;

import dev.orrery.draw.Color;
import dev.orrery.draw.Pen;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.world.Component;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.Hidden;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import dev.orrery.world.field.ShownIf;
import org.jspecify.annotations.Nullable;

/**
 * A glowing outline. It updates ALWAYS, so it is live in the editor too: change its outline or seed
 * there and it is rebuilt at once.
 */
@ManagedComponent(manager = ShapeManager.class)
public final class Shape extends Component implements Updatable {
  private static final float FLASH_SECONDS = 0.2f;

  public Outline outline = Outline.HEXAGON;

  @ShownIf(field = "outline", is = "ROCK")
  public int seed;

  public Color color = Color.WHITE;

  @InRange(min = 0)
  @MeasuredIn("px")
  public float width = 2;

  @InRange(min = 0)
  @MeasuredIn("px")
  public float glow = 10;

  @InRange(min = 0, max = 1)
  @Help("How much of the colour the inside has. With 0 the shape is see-through.")
  public float fill;

  public int layer;
  @Hidden private float flash;

  // Transient fields are left out of scenes and snapshots, which suits what can be rebuilt.
  private transient float[] corners = {};
  private transient @Nullable Outline builtOutline;
  private transient int builtSeed;

  /** Turns the shape white for a moment. */
  public void flash() {
    flash = 1;
  }

  @Override
  protected void onActivated() {
    rebuild();
  }

  @Override
  public void update(float dt) {
    flash = Math.max(0, flash - dt / FLASH_SECONDS);
    rebuild();
  }

  private void rebuild() {
    if (outline != builtOutline || seed != builtSeed) {
      corners = outline.corners(seed);
      builtOutline = outline;
      builtSeed = seed;
    }
  }

  void draw(Pen pen) {
    float r = whitened(color.r());
    float g = whitened(color.g());
    float b = whitened(color.b());
    pen.layer(layer).width(width).glow(glow);
    if (fill > 0) {
      float shade = whitened(fill);
      pen.color(r * shade, g * shade, b * shade, color.a()).fillPolygon(corners);
    }
    pen.color(r, g, b, color.a()).polygon(corners);
  }

  private float whitened(float channel) {
    return channel + (1 - channel) * flash;
  }
}
