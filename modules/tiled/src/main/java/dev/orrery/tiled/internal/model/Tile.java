package dev.orrery.tiled.internal.model;

import java.util.List;
import java.util.Map;

/**
 * A tile of a tileset.
 *
 * @param frames empty unless it is animated
 * @param shapes what was drawn on it in Tiled's collision editor
 */
public record Tile(
    TileStyle style,
    ImagePart image,
    String className,
    Map<String, CustomProperty> properties,
    List<Frame> frames,
    List<ObjectData> shapes) {

  /**
   * A frame of an animation.
   *
   * @param endMillis when the next frame takes over, from the start of the animation
   */
  public record Frame(ImagePart image, long endMillis) {}

  /** Returns what the tile shows at a time. */
  public ImagePart imageAt(long millis) {
    if (frames.isEmpty()) {
      return image;
    }
    long within = Math.floorMod(millis, frames.get(frames.size() - 1).endMillis);
    int frame = 0;
    while (frames.get(frame).endMillis <= within) {
      frame++;
    }
    return frames.get(frame).image;
  }
}
