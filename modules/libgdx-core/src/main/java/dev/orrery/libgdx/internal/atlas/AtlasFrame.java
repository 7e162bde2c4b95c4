package dev.orrery.libgdx.internal.atlas;

import dev.orrery.draw.Pen;
import dev.orrery.draw.Region;
import dev.orrery.world.AssetPath;

/**
 * One image of an atlas, which the packer may have trimmed and turned.
 *
 * @param page the image file
 * @param region where it lies on the page
 * @param turns how many quarter turns anticlockwise the packer gave it
 * @param width its width in pixels before trimming
 * @param height its height in pixels before trimming
 * @param offsetX the pixels trimmed from the left
 * @param offsetY the pixels trimmed from the bottom
 */
public record AtlasFrame(
    AssetPath page, Region region, int turns, int width, int height, float offsetX, float offsetY) {
  /** Draws it as if the untrimmed image filled a rectangle. */
  public void draw(Pen pen, float x, float y, float drawnWidth, float drawnHeight) {
    float scaleX = drawnWidth / width;
    float scaleY = drawnHeight / height;
    boolean sideways = turns % 2 == 1;
    pen.image(
        page,
        region,
        x + offsetX * scaleX,
        y + offsetY * scaleY,
        (sideways ? region.height() : region.width()) * scaleX,
        (sideways ? region.width() : region.height()) * scaleY,
        /* flipX= */ turns == 1 || turns == 2,
        /* flipY= */ turns >= 2,
        /* flipDiagonal= */ sideways);
  }
}
