package statics

import dev.loopsmith.*
import dev.loopsmith.runtime.LoopBuilder
import dev.loopsmith.runtime.ManualClock
import kotlin.random.Random

object Score {
  var total = 0
  val best = mutableListOf<Int>()

  fun add(points: Int) {
    best += points // changes Score.best
  }
}

object Sounds {
  var played = 0
  var frames = 0
}

enum class Mood { CALM, ANGRY }

var combo = 0
var laps = 0
val table by lazy { IntArray(4) { it * it } }
val names = listOf("calm", "angry")

inline fun twice(action: () -> Unit) {
  action()
  action()
}

@Suppress("NOTHING_TO_INLINE")
inline fun lap() {
  laps++
}

@LoopConfig(updatesPerSecond = 50.0)
class Arena {
  var mood = Mood.CALM
  var letters = 0
  val bonus by lazy { table[2] }

  @OnStart
  fun start(time: LoopTime) {
    time.afterTicks(2) { waves++ } // changes Arena.waves
  }

  @Update
  fun update(time: LoopTime) {
    mood = when (mood) {
      Mood.CALM -> Mood.ANGRY
      Mood.ANGRY -> Mood.CALM
    }
    letters += names.map { it.length }.sum() + Mood.entries.size + bonus
    Score.total += table[1] // changes Score.total
    Score.add(letters)
    twice {
      combo++ // changes StaticsKt.combo
    }
    lap() // changes StaticsKt.laps
    time.once("hit") { Sounds.played++ }
    if (letters < 0) letters = Random.nextInt() // uses Random.Default
  }

  @Render
  fun render() {
    Sounds.frames++
  }

  companion object {
    var waves = 0
  }
}

fun builder(): LoopBuilder<*> = ArenaLoop.builder(Arena()).clock(ManualClock())

fun statics() = "${Score.total} ${Score.best.size} $combo $laps ${Arena.waves}"

fun main() {
  println(runCatching { builder().rollback(4).build().advance(0) }.exceptionOrNull()?.message)

  val loop = builder()
    .saveStatics(statics.Score::class.java)
    .saveStatics(statics.Arena::class.java)
    .saveStatics(Class.forName("statics.StaticsKt"))
    .build()
  loop.advance(0)
  val start = loop.history().snapshot()
  repeat(3) { loop.advance(20_000_000) }
  println("Played to ${statics()}")
  loop.history().restore(start)
  loop.advance(0)
  println("Went back to ${statics()}")
}
