package dev.orrery.managers.registration;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lists what a game's worlds hold, and generates a {@link TypedWorld} in the same package. Its name
 * is the annotated type's, with {@code World} in place of a final {@code Schema}.
 *
 * <pre>{@code
 * @WorldSchema(
 *     groups = {
 *       @WorldSchema.Group(name = "core", components = {Light.class, Door.class}, tags = "enemy"),
 *       @WorldSchema.Group(name = "ui", components = Node.class)
 *     },
 *     events = Scored.class,
 *     resources = Score.class)
 * interface GameSchema {}
 *
 * GameWorld game = GameWorld.of(world);   // or inject it
 * long id = game.spawn(GameWorld.LIGHT.and(GameWorld.ENEMY));
 * Optional<Light> light = game.core().light(id);
 * game.resources().score().points++;
 * }</pre>
 *
 * <p>The package's {@link Registrations} bind the view, the groups, the events, the resources, and
 * the managers of the records and of the annotated component classes.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface WorldSchema {
  /** The components and tags, by group. */
  Group[] groups() default {};

  /** The types that get an event channel. */
  Class<?>[] events() default {};

  /** The resources of every world. Each is default-constructed unless it is bound or given. */
  Class<?>[] resources() default {};

  /** Resources that exist only if some other installed Guice module declares them. */
  Class<?>[] optionalResources() default {};

  /** Components whose tables are kept apart from those of other groups. */
  @Documented
  @Retention(RetentionPolicy.RUNTIME)
  @Target({})
  @interface Group {
    /** The name of the group, and of the view's method that leads to its accessors. */
    String name();

    /** Records and component classes. */
    Class<?>[] components() default {};

    /** The names of tags. */
    String[] tags() default {};
  }
}
