/**
 * Open, so that Guice can construct components and Orrery can read their fields and the scenes.
 * Delete this file if you only use the class path.
 */
open module com.example.game {
  requires com.google.guice;
  requires dev.orrery.managers;
  requires dev.orrery.scene;
  requires dev.orrery.world;
  requires org.joml;
  requires static org.jspecify;

  // The processor generates one such class for each package that has annotated classes.
  provides dev.orrery.managers.registration.Registrations with
      com.example.game.GameRegistrations;
}
