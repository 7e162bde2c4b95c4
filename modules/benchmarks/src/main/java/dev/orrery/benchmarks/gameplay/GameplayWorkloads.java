package dev.orrery.benchmarks.gameplay;

import dev.orrery.benchmarks.workload.Target;
import dev.orrery.benchmarks.workload.Workload;

/**
 * Every object is a unit: it has a position, health, a speed and armor. Where a workload needs an
 * update, that is in one more component.
 */
public final class GameplayWorkloads {
  /** Games seldom have more objects with behaviour of their own. */
  private static final int TARGET_SIZE = 10_000;

  private GameplayWorkloads() {}

  public static Workload ownTransform() {
    return Workload.named("own-transform")
        .judgedAt(TARGET_SIZE)
        .subject("orrery", size -> new OrreryOwnTransform(size, OrreryOwnTransform.ShortForm.class))
        .subject(
            "orrery-owner", size -> new OrreryOwnTransform(size, OrreryOwnTransform.ByOwner.class))
        .subject("orrery-presented", OrreryOwnTransform.Presented::new)
        .subject("artemis", ArtemisUnits.OwnTransform::new)
        .subject("ashley", AshleyUnits.OwnTransform::new)
        .target(Target.timesAsFast("orrery", 1, "artemis"))
        .target(Target.timesAsFast("orrery-owner", 1, "ashley"));
  }

  public static Workload sibling() {
    return Workload.named("sibling")
        .judgedAt(TARGET_SIZE)
        .subject("orrery", size -> new OrrerySibling(size, OrrerySibling.ShortForm.class))
        .subject("orrery-owner", size -> new OrrerySibling(size, OrrerySibling.ByOwner.class))
        .subject("artemis", ArtemisUnits.Sibling::new)
        .subject("ashley", AshleyUnits.Sibling::new)
        .target(Target.timesAsFast("orrery", 1, "artemis"))
        .target(Target.timesAsFast("orrery-owner", 1, "ashley"));
  }

  public static Workload send() {
    return Workload.named("send")
        .judgedAt(TARGET_SIZE)
        .subject("orrery", OrrerySend::new)
        .subject("artemis", ArtemisUnits.Send::new)
        .subject("ashley", AshleyUnits.Send::new)
        .target(Target.within("orrery", 1.5, "ashley"));
  }

  public static Workload respawn() {
    return Workload.named("respawn")
        .judgedAt(TARGET_SIZE)
        .subject("orrery", OrreryRespawn::new)
        .subject("artemis", ArtemisUnits.Respawn::new)
        .slowSubject("ashley", AshleyUnits.Respawn::new);
  }
}
