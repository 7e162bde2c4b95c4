package dev.orrery.tiled.internal.model;

import dev.orrery.draw.Color;
import java.util.List;

/** A layer that has content. Groups are not kept: their settings are in each {@link #style}. */
public sealed interface Layer {
  LayerStyle style();

  /** A tile layer. */
  record OfTiles(LayerStyle style, Cells cells) implements Layer {}

  /**
   * An object layer.
   *
   * @param topDown whether objects are drawn in the order of their y, and not of the list
   * @param color that in which Tiled outlines the shapes
   */
  record OfObjects(LayerStyle style, List<ObjectData> objects, boolean topDown, Color color)
      implements Layer {}

  /** An image layer. */
  record OfImage(LayerStyle style, ImagePart image, boolean repeatsX, boolean repeatsY)
      implements Layer {}
}
