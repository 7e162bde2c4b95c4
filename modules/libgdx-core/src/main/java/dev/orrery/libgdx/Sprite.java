package dev.orrery.libgdx;

import dev.orrery.draw.Color;
import dev.orrery.draw.Region;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.SavedAs;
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
 * created, destroyed or toggled, so overlapping ones never flicker. A sprite holds only the path of
 * its image: it can be saved, runs with no display, and shows in the editor and in PNG files.
 */
@SavedAs("Sprite")
public final class Sprite extends Component {
  /** The image; with null nothing is drawn. */
  public @Nullable AssetPath texture;

  /** The part of the image to show. */
  public Region region = Region.WHOLE;

  /** The width in the object's own units. */
  public float width = 1;

  /** The height in the object's own units. */
  public float height = 1;

  /** Where the object's origin is in the image: 0 at the left edge, 1 at the right. */
  public float pivotX = 0.5f;

  /** Where the object's origin is in the image: 0 at the bottom edge, 1 at the top. */
  public float pivotY = 0.5f;

  /** Whether left and right are swapped, about the pivot. */
  public boolean flipX;

  /** Whether top and bottom are swapped, about the pivot. */
  public boolean flipY;

  /** Multiplies the image's colours. */
  public Color tint = Color.WHITE;

  /** The layer of the draw list. Higher layers cover lower ones. */
  public int layer;

  /** Creates a sprite of one unit square, with no image yet. */
  public Sprite() {}
}
