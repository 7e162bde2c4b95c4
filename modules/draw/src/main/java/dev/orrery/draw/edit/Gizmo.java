package dev.orrery.draw.edit;

/**
 * Describes a component's outline and handles to the editor. Bind it with {@link EditBinder}.
 *
 * <pre>{@code
 * final class SirenGizmo implements Gizmo<Siren> {
 *   public void describe(Siren siren, GizmoCanvas canvas) {
 *     canvas.circle(0, 0, siren.range);
 *     canvas.radiusHandle("Range", 0, 0, siren.range, range -> siren.range = range);
 *   }
 * }
 * }</pre>
 *
 * @param <C> the component class, or the record of a data component
 * @since 1.1.0
 */
@FunctionalInterface
public interface Gizmo<C> {
  /**
   * Describes the component as it is now. The editor calls this for every frame, so it must be
   * quick and change nothing. A game that runs without the editor never calls it.
   */
  void describe(C component, GizmoCanvas canvas);
}
