package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"time"
)

// timed returns the median time of do, run again and again for about a second. A job of a few seconds runs three times.
func timed(do func()) time.Duration {
	runtime.GC()
	var times []time.Duration
	for first := time.Now(); time.Since(first) < time.Second || len(times) < 3 && times[0] < 15*time.Second; {
		start := time.Now()
		do()
		times = append(times, time.Since(start))
	}
	return median(times)
}

func median(times []time.Duration) time.Duration {
	slices.Sort(times)
	return times[len(times)/2]
}

// cost is what a whole process took.
type cost struct {
	time, cpu time.Duration
	memory    int // at its peak, in bytes
}

func (c cost) String() string { return fmt.Sprintf("%s, %d MB", duration(c.time), c.memory/1e6) }

// whowrote measures the command line. A process inherits its parent's peak
// memory, so a fresh copy of this program starts it and reports back.
func whowrote(args ...string) (c cost) {
	cmd := exec.Command(must(os.Executable()), append([]string{"-measure", "--", *binary}, args...)...)
	cmd.Stderr = os.Stderr
	must(fmt.Sscan(string(must(cmd.Output())), &c.time, &c.cpu, &c.memory))
	return c
}

// measure prints a command's time, CPU time and peak memory for whowrote to read.
func measure(command []string) {
	var memory int
	var cpu []time.Duration
	elapsed := timed(func() {
		var stderr strings.Builder
		cmd := exec.Command(command[0], command[1:]...)
		cmd.Stderr = &stderr
		if err := cmd.Run(); err != nil {
			log.Fatalf("%s: %v\n%s", cmd, err, stderr.String())
		}
		memory, cpu = peakMemory(cmd.ProcessState), append(cpu, cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime())
	})
	fmt.Println(int64(elapsed), int64(median(cpu)), memory)
}

func duration(d time.Duration) string {
	if d >= time.Second {
		return fmt.Sprintf("%.1f s", d.Seconds())
	}
	return fmt.Sprintf("%.3g ms", d.Seconds()*1000)
}

func times(ratio float64) string { return fmt.Sprintf("%.1f times", ratio) }
