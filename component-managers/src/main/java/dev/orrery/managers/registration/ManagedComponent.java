package dev.orrery.managers.registration;

import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.ComponentManager;
import dev.orrery.managers.ManagerKind;
import dev.orrery.managers.StoragePolicy;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.UpdateType;
import dev.orrery.world.WorldModule;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Binds the manager of a component class.
 *
 * <pre>{@code
 * @ManagedComponent
 * final class Spinner extends Component implements Updatable {
 *   public void update(float dt) { ownerTransform().rotateZ(dt); }
 * }
 * }</pre>
 *
 * <p>An {@link Updatable} class gets a simple manager and any other a manager that never updates,
 * unless {@link #kind} chooses another or {@link #manager} names your own. A subclass needs the
 * annotation too.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface ManagedComponent {
  /**
   * Which of Orrery's managers to bind. Left out, it is {@code SIMPLE} for an {@link Updatable}
   * class and {@code NO_UPDATE} for any other. For {@code CUSTOM}, set {@link #manager} instead.
   *
   * @since 1.1.0
   */
  ManagerKind kind() default ManagerKind.SIMPLE;

  /**
   * How many components an {@code AMORTIZED} manager updates in a step. That kind must set it.
   *
   * @since 1.1.0
   */
  int perStep() default 0;

  /** When an {@link Updatable} component is updated. */
  UpdateType update() default UpdateType.WHEN_SIMULATING;

  /** What becomes of the slot of a destroyed component. */
  StoragePolicy storage() default StoragePolicy.FREE_LIST;

  /** Your own {@link ComponentManager}, which then chooses updates and storage itself. */
  Class<? extends WorldModule> manager() default WorldModule.class;

  /** Whether changes are tracked for each component; see {@link ComponentBinder#trackChanges}. */
  boolean trackChanges() default false;
}
