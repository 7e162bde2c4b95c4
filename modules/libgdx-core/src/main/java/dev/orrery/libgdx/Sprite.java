package dev.orrery.libgdx;

import dev.orrery.draw.BlendMode;
import dev.orrery.draw.Color;
import dev.orrery.draw.Filtering;
import dev.orrery.draw.Region;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.SavedAs;
import dev.orrery.world.field.FileTypes;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import dev.orrery.world.field.ShownIf;
import dev.orrery.world.field.Validates;
import org.jspecify.annotations.Nullable;

/**
 * An image that follows its object's transform. It needs {@link GdxModule}.
 *
 * <pre>{@code
 * Sprite sprite = hero.add(Sprite.class);
 * sprite.texture = new AssetPath("hero.png");
 * sprite.region = new Region(16, 0, 16, 16);
 * sprite.flipX = true;
 * hero.transform().setInterpolated(true); // glides between steps
 * }</pre>
 *
 * <p>Sprites of one layer are drawn in the order in which they were initialized, whatever else is
 * created, destroyed, toggled or rolled back, so overlapping ones never flicker. Those that {@link
 * #sortByY} come after the others. A sprite holds only the path of its image: it can be saved, runs
 * with no display, and shows in the editor and in PNG files.
 */
@SavedAs("Sprite")
@Help("Shows an image at the object.")
public final class Sprite extends Component {
  /** The image, or a {@code .atlas} file of libGDX's TexturePacker; with null nothing is drawn. */
  @Help("An image, or an atlas from TexturePacker.")
  @FileTypes({"png", "jpg", "jpeg", "gif", "bmp", "atlas"})
  public @Nullable AssetPath texture;

  /** The part of a plain image to show, or the first cell of a sheet. */
  @Help(
      "The part of a plain image to show, in pixels from its top left. A size of 0 reaches the edge. Not used with an atlas.")
  public Region region = Region.WHOLE;

  /**
   * The name of the region to show, if the texture is an atlas.
   *
   * @since 1.1.0
   */
  @Help("The name of the region to show, if the texture is an atlas.")
  public String regionName = "";

  /**
   * Which region of that name, or which cell of a sheet, counted from 0.
   *
   * @since 1.1.0
   */
  @Help("Which region of that name, or which cell of a sheet, counted from 0.")
  @InRange(min = 0)
  public int frame;

  /** The width in the object's own units. */
  @Help("The width in the object's own units. Not used if Pixels Per Unit is above 0.")
  @InRange
  @MeasuredIn("m")
  public float width = 1;

  /** The height in the object's own units. */
  @Help("The height in the object's own units. Not used if Pixels Per Unit is above 0.")
  @InRange
  @MeasuredIn("m")
  public float height = 1;

  /**
   * If above 0, the size follows from the pixels of the frame, and not from width and height.
   *
   * @since 1.1.0
   */
  @Help("If above 0, the size follows from the pixels of the frame, and not from width and height.")
  @InRange(min = 0)
  @MeasuredIn("px/m")
  public float pixelsPerUnit;

  /** Where the object's origin is in the image: 0 at the left edge, 1 at the right. */
  @Help("Where the object's origin is in the image: 0 at the left edge, 1 at the right.")
  @InRange
  public float pivotX = 0.5f;

  /** Where the object's origin is in the image: 0 at the bottom edge, 1 at the top. */
  @Help("Where the object's origin is in the image: 0 at the bottom edge, 1 at the top.")
  @InRange
  public float pivotY = 0.5f;

  /** Whether left and right are swapped, about the pivot. */
  @Help("Whether left and right are swapped, about the pivot.")
  public boolean flipX;

  /** Whether top and bottom are swapped, about the pivot. */
  @Help("Whether top and bottom are swapped, about the pivot.")
  public boolean flipY;

  /** Multiplies the image's colours. */
  @Help("Multiplies the image's colours.")
  public Color tint = Color.WHITE;

  /**
   * How the image is sampled when it is scaled or turned.
   *
   * @since 1.1.0
   */
  @Help("How the image is sampled when it is scaled or turned.")
  public Filtering filtering = Filtering.NEAREST;

  /**
   * How the image mixes with what is behind it.
   *
   * @since 1.1.0
   */
  @Help("How the image mixes with what is behind it.")
  public BlendMode blend = BlendMode.NORMAL;

  /** The layer of the draw list. Higher layers cover lower ones. */
  @Help("The layer of the draw list. Higher layers cover lower ones.")
  public int layer;

  /**
   * Whether it covers the sorted sprites of its layer that stand higher up, and all unsorted ones.
   *
   * @since 1.1.0
   */
  @Help(
      "Whether it covers the sorted sprites of its layer that stand higher up, and all unsorted ones.")
  public boolean sortByY;

  /**
   * Is added to the object's y for sorting, to sort by the feet.
   *
   * @since 1.1.0
   */
  @Help("Is added to the object's y for sorting, to sort by the feet.")
  @InRange
  @MeasuredIn("m")
  @ShownIf(field = "sortByY")
  public float sortOffset;

  /** Kept so that drawing the same cell of a sheet again allocates nothing. */
  transient Region lastCell = Region.WHOLE;

  /** Creates a sprite of one unit square, with no image yet. */
  public Sprite() {}

  /** Returns the width for a frame of so many pixels (0 if not known), negative if flipped. */
  float signedWidth(int pixels) {
    return signedSize(width, pixels, flipX);
  }

  float signedHeight(int pixels) {
    return signedSize(height, pixels, flipY);
  }

  private float signedSize(float given, int pixels, boolean flipped) {
    float size = pixelsPerUnit > 0 && pixels > 0 ? pixels / pixelsPerUnit : given;
    return flipped ? -size : size;
  }

  @Validates
  void checkRequiredFields() {
    RequiredFields.check("region", region);
    RequiredFields.check("regionName", regionName);
    RequiredFields.check("tint", tint);
    RequiredFields.check("filtering", filtering);
    RequiredFields.check("blend", blend);
  }
}
