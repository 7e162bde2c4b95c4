package dev.orrery.libgdx;

import dev.orrery.draw.Anchor;
import dev.orrery.draw.Color;
import dev.orrery.draw.text.Typeface;
import dev.orrery.world.Component;
import dev.orrery.world.SavedAs;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import dev.orrery.world.field.Validates;
import org.jspecify.annotations.Nullable;

/**
 * Text in the world that follows its object's transform, such as a sign. It needs {@link
 * GdxModule}, and covers the sprites of its layer.
 *
 * <pre>{@code
 * TextLabel label = sign.add(TextLabel.class);
 * label.text = "Mind the gap";
 * label.font = Typeface.system("DejaVu Sans");
 * }</pre>
 *
 * @since 1.1.0
 */
// A game from before this class may have one of the same simple name.
@SavedAs("orrery.TextLabel")
@Help("Shows text at the object.")
public final class TextLabel extends Component {
  /** What it says. */
  @Help("What it says.")
  public String text = "";

  /** The font, or null for the line font. */
  @Help("With none, the built-in line font is used.")
  public @Nullable Typeface font;

  /** The height of a capital in the object's own units. */
  @Help("The height of a capital.")
  @InRange(above = 0)
  @MeasuredIn("m")
  public float size = 0.5f;

  /** The colour of the letters. */
  @Help("The colour of the letters.")
  public Color color = Color.WHITE;

  /** The point of the text that is at the object's origin. */
  @Help("The point of the text that is at the object's origin.")
  public Anchor align = Anchor.CENTER;

  /** The width at which lines break, or 0 for none. */
  @Help("The width at which lines break. 0 is no wrapping.")
  @InRange(min = 0)
  @MeasuredIn("m")
  public float wrapWidth;

  /** The layer of the draw list. Higher layers cover lower ones. */
  @Help("Higher layers cover lower ones.")
  public int layer;

  /** Creates a label with no text yet. */
  public TextLabel() {}

  @Validates
  void checkRequiredFields() {
    RequiredFields.check("text", text);
    RequiredFields.check("color", color);
    RequiredFields.check("align", align);
  }
}
