package dev.orrery.draw.edit;

import com.google.inject.Inject;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A world's gizmos and placers, for an editor to call. Get it from {@code world.findResource},
 * which gives null if no module uses {@link EditBinder}. It is not part of snapshots or checksums.
 *
 * @since 1.1.0
 */
public final class EditSupport {
  private record Bound(Class<?> type, Gizmo<?> gizmo) {}

  private final List<Bound> classGizmos = new ArrayList<>();
  private final List<Bound> dataGizmos = new ArrayList<>();
  private final Map<String, Set<AssetPlacer>> placers;
  private @Nullable Boolean outlinesShown;

  @Inject
  EditSupport(Map<Class<?>, Set<Gizmo<?>>> gizmos, Map<String, Set<AssetPlacer>> placers) {
    this.placers = placers;
    gizmos.forEach(
        (type, ofType) -> {
          for (Gizmo<?> gizmo : ofType) {
            (type.isRecord() ? dataGizmos : classGizmos).add(new Bound(type, gizmo));
          }
        });
  }

  /**
   * Calls the gizmos of an object's data components and enabled components.
   *
   * @param canvasFor gets a component, and returns the canvas for one of its gizmos
   */
  public void describe(GameObject object, Function<Object, ? extends GizmoCanvas> canvasFor) {
    for (Component component : object.components()) {
      for (Bound bound : classGizmos) {
        if (bound.type.isInstance(component) && component.isEnabled()) {
          call(bound.gizmo, component, canvasFor.apply(component));
        }
      }
    }
    for (Bound bound : dataGizmos) {
      Record data = object.getData(bound.type.asSubclass(Record.class));
      if (data != null) {
        call(bound.gizmo, data, canvasFor.apply(data));
      }
    }
  }

  /** Returns the placer for a file, or null if no module has bound one for its extension. */
  public @Nullable AssetPlacer findPlacer(AssetPath asset) {
    String name = asset.path().toLowerCase(Locale.ROOT);
    return placers.entrySet().stream()
        .filter(entry -> name.endsWith(entry.getKey()))
        .max(Comparator.comparingInt(entry -> entry.getKey().length()))
        .flatMap(entry -> entry.getValue().stream().reduce((earlier, later) -> later))
        .orElse(null);
  }

  /**
   * Returns whether the editor's user wants to see outlines. A module that draws outlines of its
   * own into the draw list, as physics does, should ask this.
   *
   * @param otherwise the answer if no editor has called {@link #setOutlinesShown}
   */
  public boolean areOutlinesShown(boolean otherwise) {
    return outlinesShown == null ? otherwise : outlinesShown;
  }

  /** Records whether the editor's user wants to see outlines in this world. */
  public void setOutlinesShown(boolean shown) {
    outlinesShown = shown;
  }

  @SuppressWarnings("unchecked") // EditBinder.gizmo takes only a gizmo that accepts the type.
  private static void call(Gizmo<?> gizmo, Object component, GizmoCanvas canvas) {
    ((Gizmo<Object>) gizmo).describe(component, canvas);
  }
}
