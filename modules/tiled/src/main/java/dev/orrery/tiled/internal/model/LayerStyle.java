package dev.orrery.tiled.internal.model;

import dev.orrery.draw.Color;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What every kind of layer has, combined with that of the groups around it.
 *
 * @param names those of its groups from the outermost in, and then its own
 * @param visible for each of those, whether it is shown in Tiled
 * @param tint multiplies its images
 * @param drawLayer its property of that name, or null
 */
public record LayerStyle(
    List<String> names,
    List<Boolean> visible,
    float opacity,
    Color tint,
    double offsetX,
    double offsetY,
    double parallaxX,
    double parallaxY,
    @Nullable Integer drawLayer,
    Map<String, CustomProperty> properties,
    Position position) {

  /**
   * Returns whether it and all its groups are shown, with some names hidden or shown regardless.
   */
  public boolean isShown(List<String> hidden, List<String> shown) {
    for (int i = 0; i < names.size(); i++) {
      if (hidden.contains(names.get(i)) || !(visible.get(i) || shown.contains(names.get(i)))) {
        return false;
      }
    }
    return true;
  }

  public boolean hasParallax() {
    return parallaxX != 1 || parallaxY != 1;
  }
}
