package dev.orrery.sample.match;

import com.google.inject.Inject;
import dev.orrery.draw.input.Input;
import dev.orrery.draw.input.KeyCode;
import dev.orrery.managers.registration.Registered;
import dev.orrery.sample.arena.Rules;
import dev.orrery.sample.arena.RulesManager;
import dev.orrery.sample.arena.Spawner;
import dev.orrery.sample.ship.Helm;
import dev.orrery.sample.ship.ShipManager;
import dev.orrery.sample.state.GameWorld;
import dev.orrery.sample.state.Match;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Captured;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.WorldModule;

/** Starts and ends matches, and replaces lost ships. */
@Registered
final class Referee extends WorldModule {
  private static final AssetPath SHIP = new AssetPath("prefabs/ship.prefab.json");
  private static final float RESPAWN_SECONDS = 1.5f;

  private final GameWorld game;
  private final Match match;
  private final Input input;
  private final Helm helm;
  private final RulesManager rules;
  private final ShipManager ships;
  private final Spawner spawner;

  // A module's fields are left out of snapshots unless they are marked.
  @Captured private float secondsWithoutShip;

  @Inject
  Referee(
      GameWorld game,
      Input input,
      Helm helm,
      RulesManager rules,
      ShipManager ships,
      Spawner spawner) {
    this.game = game;
    this.match = game.resources().match();
    this.input = input;
    this.helm = helm;
    this.rules = rules;
    this.ships = ships;
    this.spawner = spawner;
  }

  @Override
  protected void initialize(Schedule schedule) {
    schedule.add("judge", this::judge).whenSimulating().before(ShipManager.class);
  }

  private void judge(UpdateContext step) {
    Rules level = rules.get();
    if (level == null) {
      return;
    }
    if (input.wasPressed(KeyCode.ENTER)) {
      clearArena();
      begin(level);
      spawner.spawn(SHIP, 0, 0);
    } else if (match.stage == Match.Stage.TITLE
        && (helm.isTouched() || input.wasPressed(KeyCode.TAB))) {
      begin(level); // With the arena as it is, which is how a level is tried out in the editor.
    } else if (match.stage == Match.Stage.PLAYING && input.wasPressed(KeyCode.TAB)) {
      match.autopilot = !match.autopilot;
    }
    if (ships.size() == 0 && match.stage != Match.Stage.OVER) {
      replaceShip(step.delta());
    }
  }

  private void clearArena() {
    game.despawn(game.query(GameWorld.ACTOR));
    match.wave = 0;
  }

  private void begin(Rules level) {
    match.stage = Match.Stage.PLAYING;
    match.autopilot = false;
    match.lives = level.lives;
    match.score = 0;
    match.streak = 0;
    secondsWithoutShip = 0;
  }

  private void replaceShip(float dt) {
    if (secondsWithoutShip == 0) {
      match.streak = 0;
      if (match.stage == Match.Stage.PLAYING && --match.lives <= 0) {
        match.stage = Match.Stage.OVER;
        return;
      }
    }
    secondsWithoutShip += dt;
    if (secondsWithoutShip >= RESPAWN_SECONDS) {
      secondsWithoutShip = 0;
      spawner.spawn(SHIP, 0, 0);
    }
  }
}
