package space

import (
	"whowrote/core/internal/parallel"
)

const (
	// Variation within students is shrunk where it is above this much a work,
	// plus an allowance that keeps a small class from learning its accidents.
	variationPerWork = 0.001
	variationFloor   = 0.3

	meanPrior = 1 // works' worth of the class's mean in a cohort's
)

// project places the works' common features, less their cohort's mean, on the
// axes along which works differ most. It finds them by one round of subspace
// iteration, starting from sums of works.
func project(vectors []sparse, taught, mostSampled, width int, cohortOf []int) []point {
	rows := make([][]entry, len(vectors))
	for i, v := range vectors {
		rows[i] = v.common
	}
	place := func(axes []point, rows [][]entry, cohortOf []int) []point {
		places := make([]point, len(rows))
		parallel.For(len(rows), func(_, i int) { places[i].combine(rows[i], axes) })
		centre(places, cohortOf)
		return places
	}
	// The axes are found from an even sample of the works.
	var sample [][]entry
	var sampleCohorts []int
	for k := range min(taught, mostSampled) {
		i := k * taught / min(taught, mostSampled)
		sample, sampleCohorts = append(sample, rows[i]), append(sampleCohorts, cohortOf[i])
	}

	axes := make([]point, width)
	mean := make([]float32, width)
	var members point
	for i, row := range sample {
		axis := i % dimensions
		members[axis]++
		for _, e := range row {
			axes[e.index][axis] += e.value
			mean[e.index] += e.value / float32(len(sample))
		}
	}
	for f := range axes {
		axes[f].add(-mean[f], &members)
	}
	places := place(axes, sample, sampleCohorts)

	clear(axes)
	holders := transpose(sample, width)
	parallel.For(width, func(_, f int) { axes[f].combine(holders[f], places) })
	places = place(axes, rows, cohortOf)

	overlap := scatter(axes, dimensions)
	whiten(places, dimensions, overlap, 1e-9*overlap.trace())
	return places
}

// centre takes from each place its cohort's mean, which is what the task itself
// looks like, or the class's mean if it has no cohort.
func centre(places []point, cohortOf []int) {
	var class point
	for i := range places {
		class.add(1/float32(len(places)), &places[i])
	}
	for i := range places {
		places[i].add(-1, &class)
	}
	for _, cohort := range indices(cohortOf) {
		var sum point
		for _, i := range cohort {
			sum.add(1, &places[i])
		}
		for _, i := range cohort {
			places[i].add(-1/float32(len(cohort)+meanPrior), &sum)
		}
	}
}

// normaliseWithinClass shrinks the directions in which a student's own works differ. It is
// within-class covariance normalisation (Hatch, Kajarekar and Stolcke, 2006), with a ridge.
func normaliseWithinClass(places []point, used int, students [][]int) {
	departures := make([]point, 0, len(places))
	for _, student := range students {
		var mean point
		for _, i := range student {
			mean.add(1/float32(len(student)), &places[i])
		}
		for _, i := range student {
			departure := places[i]
			departure.add(-1, &mean)
			departures = append(departures, departure)
		}
	}
	tolerated := variationPerWork*float64(len(departures)) + variationFloor
	whiten(places, used, scatter(departures, used), tolerated)
	for i := range places {
		places[i].scale(sqrt(float32(tolerated)))
	}
}
