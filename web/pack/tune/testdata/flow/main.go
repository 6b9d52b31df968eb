// Command flow prints the results of every kind of control flow, each across switches of goroutine.
package main

import (
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"
)

var random = rand.New(rand.NewPCG(1, 2))

// pause sometimes unwinds the stack, so that each of its callers is resumed at that call.
func pause(n int) int {
	if random.IntN(3) == 0 {
		runtime.Gosched()
	}
	return n
}

func nested(limit int) (sum int) {
outer:
	for i := range limit {
		for j := range pause(i) {
			for k := 0; k < j; k = pause(k + 1) {
				switch (i + j*k) % 11 {
				case 0:
					continue outer
				case 1:
					sum += pause(k)
					fallthrough
				case 2:
					sum ^= j
				case 3:
					if sum > 5000 {
						break outer
					}
				}
				sum++
			}
		}
	}
	return sum
}

// tangled has a loop with three ways in.
func tangled(n int) (path []int) {
	if n%3 == 1 {
		goto second
	}
	if pause(n)%3 == 2 {
		goto third
	}
first:
	path = append(path, pause(n))
second:
	if n -= 2; n%5 == 0 {
		n--
		goto first
	}
third:
	if n--; pause(n) > 0 {
		goto first
	}
	return path
}

// recovering is entered again by the runtime, with a defer that is open-coded or in a loop.
func recovering(n int, inLoop bool) (err error) {
	defer func() { err = errors.Join(err, fmt.Errorf("%d: %v", pause(n), recover())) }()
	if inLoop {
		return deferring(n)
	}
	return fmt.Errorf("%d", []int{7}[pause(n)])
}

func deferring(n int) (err error) {
	for i := range 3 {
		defer func() { err = errors.Join(err, fmt.Errorf("%d: %v", pause(i), recover())) }()
		var p *int
		if i == n {
			*p = 12 / (n - 1)
		}
	}
	return nil
}

// deep outgrows its stack, and collects garbage from the bottom of it.
func deep(n int) int {
	var room [40]int
	if n == 0 {
		runtime.GC()
		return 0
	}
	room[n%40] = n
	return deep(n-1) + room[pause(n)%40]
}

func squares(yield func(int) bool) {
	for i := 0; yield(pause(i * i)); i++ {
	}
}

func pulled() (got []int) {
	next, stop := iter.Pull(squares)
	defer stop()
	for square := range squares {
		defer func() { got = append(got, -square) }()
		other, _ := next()
		if got = append(got, square+other); square > 30 {
			break
		}
	}
	return got
}

func piped() (sum int) {
	numbers, done := make(chan int), make(chan struct{})
	var senders sync.WaitGroup
	for i := range 5 {
		senders.Go(func() {
			defer func() { numbers <- i }()
			time.Sleep(time.Millisecond)
			runtime.Goexit()
		})
	}
	go func() {
		senders.Wait()
		close(done)
	}()
	for {
		select {
		case n := <-numbers:
			sum += n * n
		case <-done:
			return sum
		}
	}
}

func main() {
	for n := range 12 {
		fmt.Println(nested(5*n), tangled(20+n), recovering(n%4, n%3 == 0))
	}
	words := regexp.MustCompile(`\pL+`).FindAllString(strings.Repeat("w·x + b, 感知机 then ", 3), -1)
	slices.SortStableFunc(words, func(a, b string) int { return pause(len(a) - len(b)) })
	fmt.Println(deep(3000), pulled(), piped(), words)
}
